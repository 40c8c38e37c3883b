//! The tracks that come with the app, from easiest to hardest.
//!
//! They are kept as codes, so that the first opens at once and none ever changes under a stored personal best.
//! To add one, draw it in the editor and copy the code from _Share_.

/// The first is the one that a newcomer sees.
pub const CODES: [&str; 10] = [
    // First Bend
    "VLT101bIHcboStGWGcLkP1GDPWO0fw14GCh4iVhCGIw4QGifs4izJqrcrslJH9q2V7eGxHv4DWRK1woBqqIL6HPaqJG30J0O0e7OL192fmMHSuQ",
    // Grand Oval
    "VLT102AIHt9XRcGWJtPXR1eG8O6WKSd4jR2K12C12eMXCY8pyJeZinPLNOrsbMHH60Wr0XipAlr8IqfqaBQPcHJX1z5HW0fO2KGhH6oB48wD4sgs8WL67OEM9sL8hpkyPqGheC0M1W0Zm48Bmg",
    // Big Dipper
    "VLT102dIGcbd84HfS71bSXmHPWO5WwWY823ftSiw2g6HY9a4PPH7eHQI8cYoCl9o7OX4mZBkbuUOPij8kZVDtIw8gfQmOg5aLAhLfPBDYwAWyyXNetBIIDII9vIUDHgemYhEXHRfQuOmSArTf8agIKoQKaW61y0O5WCWV1a2vmfQ5j9",
    // Hairpin
    "VLT102GyaCBIvE3It30Sp0m1HS0h8550JQHxY2YNazDY6REf2FrkYvUQfqA98IGIKpoaA7U21jicgIQ8biso0W87zjbC99AsP3c6a2rtkkTQ8auc3jWUS2soBqqIL6HPaqJG30J0O0e1WJ0C39mWa8xz",
    // Kidney Bean
    "VLT103GJIsbaRcLv849bOMuR4I61C72cOMriH4iP0KY0Jg2CKpoCiknpanoY2amZqlVTzDpEyfIMbapiTDfeYQDRH6PEXFMIYBPk9TtQQKgK8iImX7CgXZ3ae4hyscyJP7g27d9xNerg8gVzVjxikzIjCNPbircoxS579WLiZCjsasjPjZMCwpwpaAkz9Vjxa4T8f4IpGC0J1W0hmQhx4B",
    // Chicane
    "VLT103UyXj3IniBSoZeWr0e1Wd1X4uzcrqro6TlIYzPTrFxjffjXX5uKwR8kkkX3exALYzHbsRsQz2THtJygTQd8HuZV8dGbczttSCS3PqL6lqrsqg4L63KWCyofbYEngtQRJV8qsHva9NReYCYzJBDuco5V8OjYffcmMuyXpQL7TBEXDclclgfRejkh25and7OCAYerzJNRIeHGA181G3061W0mF70PKFMy",
    // The Narrows
    "VLT1035JL6Xb84vXSd9lTtCS4I60SJoj1QWn79ikKtj9eq5Ko3R8seWxOJioF4Cikn7SWWhuvZgb8VofBv2aoPwbP5gOGhr8ZTeYQ8YMqcagtlgeXfwffisMORnI8BGWXSGoD8hfffcyzpmYfkDHNpIT84kg2X6qeTk2apKaqoCWmnS9ofQdHZdtaF9ix1G2OA05U0OBguj",
    // Switchbacks
    "VLT103BJKtTfT6DeOc5ZQtCQ4cO5084E1VGAA0koejt8oh9DcPVIgYBoPCJWKg0JcE8Y8oISgJGSOLGSe4j9ftV94QxVBryJU3U0XL0m9gqhH4v4f6WR6a1DKVrykdQIF0Zi5E3LcNfQiY9SwII9Ct8h9D3a1BC1JvEywyJaJBI0fe3xWPcsoQf9eYMpO50W0e1030v0O8RWAi9q2",
    // Snail
    "VLT103IrJRc5fR1iIPWK0WHe2JG2Bf9ej9o4HYeemeYhvB5totsHWOk1S8PaJgqGolQKw6j8T499JAn6Y1CWBK3oZein3hqsPboteg8gV5mEz0WD5P4L6RHW810VyjqkJbJSN0Hg0H224abib968w4HTfQfD7O5rWOQVyz8NkehZ6qHDsaWPe1Om75jicgIQ8bis1G80A0G2GAGI1YuR5zxB",
    // Grand Prix
    "VLT104xIHt9XRcGWK79fU20K8OhHLFY4NP29bOiecpffffegpRvdeIhMIoAy4OHKGSGofFSX4LcGb2rEZ9lqaBGf6f98X2c4bFtdLFHRMitEqxjELcKLOqWb1nbGg8csArRGC85n1b0OKFfD2NOYPNYbHMGthvRzbgkCDeH9IJ68uUpkpCYgKX4HZIYQYCIbgaktQB7eUmWfMcrP3AwI9EY9ean2pI8WWaXEJzT4NyzCaxYu4jWLy3v1SX5f9aDuWXp8nSVFTfMH8fDVNBziROIPCvAHgIGv3KMHEOXrGZJiwT2Px3W4GS06y0mPZAF",
];
