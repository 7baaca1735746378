import type { JSX } from "preact";
import { Announcer, Toast } from "./controls/Feedback";
import { Notices } from "./controls/Notices";
import { GameScreen } from "./game/GameScreen";
import { AnalysisScreen, LibraryScreen } from "./launch/lazy";
import { inLibrary, sheets } from "./state/navigation";
import { analysis, game } from "./state/store";

function Screen(): JSX.Element | null {
  if (!game.value) return null;
  if (analysis.value) return <AnalysisScreen view={analysis.value} />;
  return inLibrary.value ? <LibraryScreen /> : <GameScreen view={game.value} />;
}

export function App(): JSX.Element {
  return (
    <>
      <Notices />
      <Screen />
      {sheets.value}
      {sheets.value.length === 0 && <Toast />}
      <Announcer />
    </>
  );
}
