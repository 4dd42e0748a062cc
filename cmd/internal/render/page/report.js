// Sorts, searches and filters the findings. It only moves the rows that the page came with,
// and builds no markup from their text.
(() => {
  const form = document.getElementById("filters");
  if (!form) return;
  const pageSize = 100;
  const table = document.querySelector("table.findings");
  const rows = [...document.querySelectorAll("table.findings tbody tr")];
  const menus = [...form.querySelectorAll("select")];
  const more = document.getElementById("more");
  const texts = new Map();
  let limit = pageSize;

  const textOf = row => texts.get(row) ?? texts.set(row, row.textContent.toLowerCase()).get(row);

  function show() {
    const words = form.elements.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const chosen = menus.filter(menu => menu.value).map(menu => ["data-" + menu.name, menu.value]);
    const matching = rows.filter(row =>
      chosen.every(([name, value]) => row.getAttribute(name) === value) && words.every(word => textOf(row).includes(word)));
    const shown = matching.slice(0, limit);
    table.tBodies[0].replaceChildren(...shown);
    more.hidden = shown.length === matching.length;
    document.getElementById("count").textContent =
      `Showing ${shown.length.toLocaleString("en")} of ${matching.length.toLocaleString("en")} findings.`;
  }

  function sortBy(heading) {
    const numeric = "sort" in rows[0].cells[heading.cellIndex].dataset;
    const before = heading.getAttribute("aria-sort");
    const descending = before ? before === "ascending" : numeric;
    const keys = new Map(rows.map(row => {
      const cell = row.cells[heading.cellIndex];
      return [row, numeric ? Number(cell.dataset.sort) : cell.textContent];
    }));
    const compare = numeric ? (a, b) => a - b : new Intl.Collator(undefined, { numeric: true }).compare;
    rows.sort((a, b) => compare(keys.get(a), keys.get(b)) * (descending ? -1 : 1));
    for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
    show();
  }

  for (const heading of table.tHead.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => sortBy(heading));
  }
  for (const type of ["input", "change"]) form.addEventListener(type, () => { limit = pageSize; show(); });
  form.addEventListener("submit", event => event.preventDefault());
  more.addEventListener("click", () => { limit += 5 * pageSize; show(); });
  document.getElementById("rest")?.remove();
  form.hidden = document.getElementById("paging").hidden = false;
  show();
})();
