import type { JSX } from "preact";
import { t } from "../messages";
import { toBoard } from "./camera";
import { extent, middle, sides } from "./geometry";
import type { Framing } from "./painter";

/** Shows whose edges lie where while they are zoomed out of sight, and zooms out again when pressed. */
export function Minimap({
  framing: { layout, camera, space },
  onPress,
}: {
  framing: Framing;
  onPress(): void;
}): JSX.Element {
  const [{ width, height }, { x, y }] = [extent(layout), middle(layout)];
  const corner = toBoard(camera, { x: 0, y: 0 });
  return (
    <button
      type="button"
      class="minimap"
      aria-label={t("board.resetZoom")}
      title={t("board.resetZoom")}
      onClick={onPress}
    >
      <svg aria-hidden="true" viewBox={`${x - width / 2} ${y - height / 2} ${width} ${height}`}>
        <rect {...corner} width={space.width / camera.scale} height={space.height / camera.scale} />
        {sides(layout).map(({ colour, outer }, index) => (
          <polyline key={index} class={colour} points={outer.map(({ x, y }) => `${x},${y}`).join(" ")} />
        ))}
      </svg>
    </button>
  );
}
