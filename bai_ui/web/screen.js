// Tells the server the page's type size. Plotly sets text in pixels, so CSS cannot scale it.

export function mountScreen({ data, setStateValue }) {
  const report = () => {
    const size = Math.round(Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
    if (size !== data.size) setStateValue("size", size);
  };
  // Wait for the page's styles to apply, and for a resize to end.
  const later = () => {
    clearTimeout(window.typeSizeTimer);
    window.typeSizeTimer = setTimeout(report, 300);
  };
  window.onresize = later;
  later();
}
