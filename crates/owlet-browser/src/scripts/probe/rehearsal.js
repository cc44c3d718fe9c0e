// A new process loads its fonts, and compiles this probe, when each is first needed. An unused
// context does that ahead of time on a sample, which is gone again before anything else runs.

const SAMPLE = `<style>p { color: #333 } .bar { display: flex; overflow: auto }</style>
<nav class=bar><ul><li><a href=#>Link</a></ul></nav>
<main><h1>Heading</h1>
${['serif', 'sans-serif', 'monospace']
  .map((font) => `<p style="font-family: ${font}">Text 1 <b>bold</b>`)
  .join('')}
<form><label>Name <input></label> <input type=checkbox> <select><option>One</select> <button>Go</button></form>
<table><tr><th>Key<th>Value<tr><td>A<td onclick="">B</table><svg width=9 height=9></svg>
<div style="height: 2000px"></div><h2>Below</h2><p>${'Words '.repeat(THIN)}</main>`;

function rehearse() {
  document.body.innerHTML = SAMPLE;
  try {
    progress();
    snapshotOnce({ screen: [0, 0, innerWidth, innerHeight] }, { style: -1, layout: -1 });
    pointOn(queryAllRoots('button')[0]);
  } finally {
    document.body.replaceChildren();
  }
}
