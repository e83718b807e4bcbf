// Tables of Go's words. Their rows are kept and rewritten, so that one under the pointer stays there.
/** @import * as wire from "../wire.js" */
import { make, setText } from "../dom.js";

/**
 * @param {HTMLTableRowElement} row
 * @param {string[]} texts
 * @param {"col" | "row"} scope of its headings: every cell, or the first
 */
function fillRow(row, texts, scope) {
  while (row.cells.length > texts.length) row.deleteCell(-1);
  for (const [i, text] of texts.entries()) {
    const cell = row.cells[i] ?? row.appendChild(scope === "col" || i === 0 ? make("th", { scope }) : make("td", {}));
    setText(cell, text);
    if (cell.title !== text) cell.title = text;
  }
}

/**
 * @param {HTMLTableElement} table
 * @param {wire.Table} content
 * @returns {HTMLTableRowElement[]} the rows of its body
 */
export function fillTable(table, { Columns, Rows }) {
  const head = table.createTHead();
  const body = table.tBodies[0] ?? table.createTBody();
  fillRow(head.rows[0] ?? head.insertRow(), Columns, "col");
  while (body.rows.length > Rows.length) body.deleteRow(-1);
  return Rows.map(({ Cells, Fresh }, i) => {
    const row = body.rows[i] ?? body.insertRow();
    fillRow(row, Cells, "row");
    row.classList.toggle("fresh", Fresh);
    return row;
  });
}
