import type { JSX } from "preact";
import { AnalysisScreen } from "./analysis/AnalysisScreen";
import { Announcer, Toast } from "./controls/Feedback";
import { Notices } from "./controls/Notices";
import { GameScreen } from "./game/GameScreen";
import { LibraryScreen } from "./library/LibraryScreen";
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
