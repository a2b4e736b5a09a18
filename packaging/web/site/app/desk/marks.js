// A paper test is entered without the mouse: Enter leads to the next pupil, and after the last it saves.

export function followMarks() {
  const table = document.querySelector("table[data-words]");
  const fields = [...(table?.querySelectorAll("input") ?? [])].filter(
    ({ type }) => type !== "hidden",
  );
  fields.forEach((field, place) => {
    field.addEventListener("keydown", (event) => {
      const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
      const next = step && fields[place + step];
      if (!next || event.isComposing) return;
      event.preventDefault();
      next.focus();
      next.select();
    });
  });
}
