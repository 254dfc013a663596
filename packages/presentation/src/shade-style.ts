/** Blue and orange stay apart for colour-blind readers, and an underline repeats the machine side without colour. */
export const SHADE_STYLE = `
:root { color-scheme: light dark; --human: light-dark(#1f6fb2, #7db8ec); --machine: light-dark(#b4500a, #f3a765); }
[data-shade] { border-radius: 3px; padding: 0.12em 0; box-decoration-break: clone; -webkit-box-decoration-break: clone;
  print-color-adjust: exact; text-underline-offset: 0.28em; }
[data-shade="human"] { background: light-dark(#c9e2f7, #1b4467); }
[data-shade="leans-human"] { background: light-dark(#e6f1fb, #1b2f42); }
[data-shade="leans-machine"] { background: light-dark(#fdecd9, #42301f); text-decoration: underline dotted var(--machine) 1px; }
[data-shade="machine"] { background: light-dark(#fbd2a8, #66401a); text-decoration: underline solid var(--machine) 1px; }
`;
