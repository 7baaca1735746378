import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Paper } from "../bindings";
import { Button } from "../controls/Buttons";
import { Choice, Form, NumberField } from "../controls/Fields";
import { Sheet } from "../controls/Sheet";
import { t } from "../messages";
import { game } from "../state/store";
import { saveFile } from "./exporting";

const PAPERS: Paper[] = ["a4", "letter"];
const COUNTS = [1, 2, 4, 6, 12];

export function PrintSheet(): JSX.Element {
  const [columns, setColumns] = useState(String(game.peek()?.width));
  const [rows, setRows] = useState(String(game.peek()?.height));
  const [paper, setPaper] = useState<Paper>(/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
  const [boardsPerPage, setBoardsPerPage] = useState(1);
  return (
    <Sheet title={t("menu.print")}>
      <Form
        onSubmit={() =>
          saveFile({
            kind: "blankBoards",
            width: Number(columns),
            height: Number(rows),
            paper,
            boardsPerPage,
          })
        }
      >
        <p>{t("print.intro")}</p>
        <div class="field-row">
          <NumberField label={t("size.columns")} value={columns} onInput={setColumns} />
          <NumberField label={t("size.rows")} value={rows} onInput={setRows} />
        </div>
        <Choice
          label={t("print.paper")}
          options={PAPERS.map((value) => ({ value, label: t(`print.${value}`) }))}
          value={paper}
          onChange={setPaper}
        />
        <Choice
          label={t("print.perPage")}
          options={COUNTS.map((value) => ({ value, label: String(value) }))}
          value={boardsPerPage}
          onChange={setBoardsPerPage}
        />
        <Button kind="primary" icon={Download} submit>
          {t("print.save")}
        </Button>
      </Form>
    </Sheet>
  );
}
