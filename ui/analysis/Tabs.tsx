import { ChartSpline, Cpu, GitBranch, List, type LucideIcon, MessageSquareText, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { Choice } from "../controls/Fields";
import { t } from "../messages";
import type { AnalysisTab } from "../state/navigation";
import { isRoomy } from "../state/theme";

const TABS: [AnalysisTab, LucideIcon][] = [
  ["moves", List],
  ["engine", Cpu],
  ["review", ChartSpline],
  ["tree", GitBranch],
  ["comment", MessageSquareText],
  ["edit", Pencil],
];

export function Tabs({ tab, onChange }: { tab: AnalysisTab; onChange(tab: AnalysisTab): void }): JSX.Element {
  const options = TABS.slice(0, isRoomy.value ? 3 : undefined).map(([value, Icon]) => {
    const label = t(`analysis.tab.${value}`);
    const picture = (
      <>
        <Icon size={19} />
        {label}
      </>
    );
    return { value, label, picture };
  });
  return (
    <div class="analysis-tabs">
      <Choice hideLabel label={t("analysis.panel")} options={options} value={tab} onChange={onChange} />
    </div>
  );
}
