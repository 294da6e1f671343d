import { listOf, t } from "../../../shared/locales";
import { nameOf, SeatMark } from "../../../screens/seats";
import { Icon } from "../art/Glyph";
import { Piece } from "../pieces/Piece";
import { useScene } from "../context";
import { TRACKS } from "../types";

export function Tracks() {
  const { board, view, seats } = useScene();
  return (
    <section class="bx-tracks" aria-label={t("bruxelles.tracks")}>
      {TRACKS.map((track) => {
        const title = t(`bruxelles.track.${track}`);
        const worth = view.tracks[track];
        const values = board.players.map(
          ({ markers }, seat) => `${nameOf(seats, seat)} ${worth[markers[track]]}`,
        );
        return (
          <Piece
            key={track}
            class="bx-track"
            label={`${title}: ${listOf(values)}`}
            tip={{ title, text: t(`bruxelles.text.${track}`) }}
          >
            <span class="bx-track-name">
              <Icon sign={track} />
              {title}
            </span>
            <span class="bx-rungs">
              {worth.map((value, rung) => (
                <span key={rung} class="bx-rung">
                  {value}
                </span>
              ))}
              {board.players.map(({ markers }, seat) => (
                <span
                  key={`seat ${seat}`}
                  class="bx-marker"
                  style={{ "--rung": markers[track], "--across": seat % 2, "--down": seat >> 1 }}
                >
                  <SeatMark seat={seat} />
                </span>
              ))}
            </span>
          </Piece>
        );
      })}
    </section>
  );
}
