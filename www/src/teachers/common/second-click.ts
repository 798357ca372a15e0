// A second click must not land on whatever the first one brought up, nor do the same thing twice.

const SHIELD_MILLIS = 450;
const CONTROLS = "button, a, summary, label, [type=checkbox], [type=radio]";
/** Steppers and pagers are meant to be pressed again and again. */
const REPEATING = "[data-repeats]";

function controlAt({ target }: Event): Element | undefined {
  const control = (target as Element).closest?.(CONTROLS);
  return control && !control.closest(REPEATING) ? control : undefined;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** After a control is pressed, an unseen shield covers that spot for a moment. Everywhere else answers at once. */
export function guardSecondClicks(): void {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  let lifting: ReturnType<typeof setTimeout> | undefined;
  // It must not take the focus from the new screen.
  shield.addEventListener("mousedown", drop);

  // A double tap on a link to this page ends here, at a spot that this page cannot know.
  if (document.referrer && performance.now() < SHIELD_MILLIS) {
    const whole = Object.assign(document.createElement("div"), { className: "shield whole" });
    document.documentElement.append(whole);
    setTimeout(() => whole.remove(), SHIELD_MILLIS - performance.now());
  }

  const onClick = (event: MouseEvent): void => {
    // Keys and screen readers click with no count.
    if (event.detail === 0 || !controlAt(event)) return;
    // A slow double click outlasts the shield, and one on a link outlasts the page.
    if (event.detail === 2) drop(event);
    Object.assign(shield.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    document.documentElement.append(shield);
    clearTimeout(lifting);
    // The time counts from when the new screen is drawn, however long that takes.
    lifting = setTimeout(() => {
      lifting = setTimeout(() => shield.remove(), SHIELD_MILLIS);
    });
  };
  addEventListener("click", onClick, true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && controlAt(event) && drop(event),
    true,
  );
}
