import type { VNode } from "preact";
import type { Driver, Player } from "../core";
import { Button } from "../shared/Button";
import { type Option, Select } from "../shared/controls";
import { CarBadge, MAX_CARS, nameOf } from "./cars";

const DRIVERS: Option<Driver>[] = [
  ["person", "Person"],
  ["learner", "Learner bot"],
  ["racer", "Racer bot"],
  ["perfect", "Perfect bot"],
];

interface Props {
  players: Player[];
  /** How many cars the start line holds. */
  room: number;
  onChange: (players: Player[]) => void;
}

/** Names and the order of play. */
export function PlayersForm({ players, room, onChange }: Props): VNode {
  const edit = (old: Player, change: Partial<Player>): void =>
    onChange(players.map((player) => (player === old ? { ...old, ...change } : player)));
  const reorder = (key: (index: number) => number): void =>
    onChange(
      players
        .map((player, index) => ({ player, key: key(index) }))
        .sort((a, b) => a.key - b.key)
        .map(({ player }) => player),
    );
  const add = (): void => {
    const car = [...Array(MAX_CARS).keys()].find((car) => players.every((player) => player.car !== car)) ?? 0;
    onChange([...players, { name: "", car, driver: "person" }]);
  };
  return (
    <>
      <ol class="players stack">
        {players.map((player, index) => (
          <li class="row" key={player.car}>
            <CarBadge car={player.car} />
            <input
              type="text"
              class="grow"
              aria-label={`Name of player ${index + 1}`}
              placeholder={nameOf(player)}
              maxLength={24}
              value={player.name}
              onInput={({ currentTarget }) => edit(player, { name: currentTarget.value })}
            />
            <Select
              unlabelled
              label={`Driver of car ${index + 1}`}
              options={DRIVERS}
              value={player.driver}
              onChange={(driver) => edit(player, { driver })}
            />
            <Button
              icon="up"
              label={`Move ${nameOf(player)} earlier`}
              disabled={index === 0}
              onClick={() => reorder((at) => (at === index ? at - 1.5 : at))}
            />
            <Button
              icon="close"
              label={`Remove ${nameOf(player)}`}
              disabled={players.length === 1}
              onClick={() => onChange(players.filter((other) => other !== player))}
            />
          </li>
        ))}
      </ol>
      <div class="row">
        <Button icon="plus" disabled={players.length >= room} onClick={add}>
          Add player
        </Button>
        <Button icon="shuffle" disabled={players.length === 1} onClick={() => reorder(Math.random)}>
          Shuffle
        </Button>
        <span class="faint small">Room for {room}</span>
      </div>
    </>
  );
}
