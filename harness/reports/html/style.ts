import { html } from './markup.ts';

export const STYLE = html`<style>
  :root { color-scheme: light dark; --ink: #1f2328; --faint: #59636e; --line: #d1d9e0; --paper: #fff;
    --panel: #f6f8fa; --pass: #1a7f37; --fail: #cf222e; --waived: #9a6700; --edit: #fff1c2 }
  @media (prefers-color-scheme: dark) { :root { --ink: #e6edf3; --faint: #9198a1; --line: #3d444d;
    --paper: #0d1117; --panel: #151b23; --pass: #3fb950; --fail: #ff7b72; --waived: #d29922; --edit: #3b2e09 } }
  body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
    max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
  h1 { font-size: 1.6rem; margin: 0 } h2 { font-size: 1.15rem; margin: 2rem 0 .5rem }
  h3 { font-size: 1rem; margin: 0 0 .5rem } p { margin: .5rem 0 }
  article { border: 1px solid var(--line); border-radius: 8px; padding: 1rem; margin: 1rem 0 }
  .scroll { overflow-x: auto; margin: .5rem 0 } table { border-collapse: collapse }
  th, td { text-align: left; padding: .3rem 1.25rem .3rem 0; border-bottom: 1px solid var(--line) }
  th, dt, small, h3 span { color: var(--faint); font-weight: normal }
  .aligned th { border: 0 } .aligned td { text-align: center; padding: .3rem .6rem; border: 1px solid var(--line) }
  .aligned .steps td { border: 0; color: var(--faint); font-size: .8rem; background: none }
  .substitute, .swap, .insert, .delete { background: var(--edit) }
  bdi { font-size: 1.5rem } small { display: block; font: .75rem/1.5 ui-monospace, monospace }
  pre, code { font: .85rem/1.5 ui-monospace, monospace; white-space: pre-wrap }
  pre { background: var(--panel); padding: .75rem; border-radius: 6px } code { user-select: all }
  dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .15rem 1rem; margin: .5rem 0 }
  dd { margin: 0 } .answers dd { font-weight: 600 }
  .pass { color: var(--pass) } .fail, .error { color: var(--fail) } .waived { color: var(--waived) }
  .absent { color: var(--faint) }
</style>`;
