// Uses the report in a frame as a reader would, and writes down what happens.
function probe(frame) {
  const page = frame.contentDocument, form = page.getElementById("filters");
  const rows = () => [...page.querySelectorAll("table.findings tbody tr")];
  const seen = {
    loaded: frame.contentWindow.performance.getEntriesByType("resource").length,
    injected: page.querySelectorAll("img, a, [onerror]").length,
    fits: page.documentElement.scrollWidth <= frame.contentWindow.innerWidth,
    laidOut: rows().filter(row => row.checkVisibility()).length,
    rows: rows().length,
    filters: form.checkVisibility(),
  };
  if (seen.filters) {
    const choose = (name, value) => {
      form.elements[name].value = value;
      form.dispatchEvent(new Event("input"));
      return page.getElementById("count").textContent;
    };
    for (const [label, name, value] of [["medium", "severity", "medium"], ["user7", "owner", "user7"], ["project", "project", "p"], ["search", "search", "ONERROR"]]) {
      seen[label] = choose(name, value);
      if (name === "search") seen.found = rows()[0].cells[2].textContent.slice(0, 15);
      choose(name, "");
    }
    const runs = page.querySelectorAll("table.findings th button")[4];
    for (const label of ["mostRuns", "fewestRuns"]) {
      runs.click();
      seen[label] = rows()[0].cells[4].textContent;
    }
    page.getElementById("more").click();
    seen.more = rows().length;
  }
  document.getElementById("result").textContent = JSON.stringify(seen);
}
