// The picture of a SoC's memory, from the largest store down to the compute units.

function memoryPicture(soc) {
  const described = [];

  function store(label, field, x, y, width) {
    // A size that is no round number has its approximation in brackets.
    const text = textOf(soc, field)?.replace(/.*\((.*)\)/, "about $1") ?? "unknown";
    described.push(`${label}: ${text}`);
    return svg(
      "g",
      { class: valueOf(soc, field) === null ? "store unknown" : "store" },
      svg("rect", { x, y, width, height: 46, rx: 6 }),
      svg("text", { x: x + width / 2, y: y + 18 }, label),
      svg("text", { x: x + width / 2, y: y + 37, class: "size" }, text),
    );
  }

  const unit = (label, x, width) =>
    svg(
      "g",
      { class: "unit" },
      svg("rect", { x, y: 306, width, height: 30, rx: 15 }),
      svg("text", { x: x + width / 2, y: 326 }, label),
    );

  const core = (label, field, x, width) =>
    svg(
      "g",
      { class: "core" },
      svg("rect", { x, y: 142, width, height: 294, rx: 10 }),
      svg("text", { x: x + width / 2, y: 424 }, `${label} × ${textOf(soc, field) ?? "?"}`),
    );

  const wire = (x, top, bottom) => svg("line", { x1: x, x2: x, y1: top, y2: bottom });

  // A small buffer is drawn only where the SoC is known to have it.
  const hasBiasTable = valueOf(soc, "bt_bytes") > 0;
  const hasFixpipe = valueOf(soc, "fixpipe") ?? valueOf(soc, "fb_bytes") > 0;
  const hasExtraCores = !valueOf(soc, "split_cores") && soc.has_vector_cores && valueOf(soc, "vector_cores") > 0;
  const extraCores = svg(
    "g",
    { class: "core" },
    svg("rect", { x: 1, y: 446, width: 418, height: 36, rx: 10 }),
    svg("text", { x: 210, y: 469 }, `Vector core × ${textOf(soc, "vector_cores")}`),
  );

  const shapes = [
    valueOf(soc, "split_cores")
      ? [core("Cube core", "cube_cores", 1, 270), core("Vector core", "vector_cores", 281, 138)]
      : core("AI core", "ai_cores", 1, 418),
    wire(210, 47, 71),
    wire(136, 117, 162),
    wire(350, 117, 306),
    [51, 136, ...(hasBiasTable ? [221] : [])].map((x) => wire(x, 208, 306)),
    wire(78, 336, 354),
    store("Device memory", "memory_bytes", 1, 1, 418),
    store("L2 cache", "l2_bytes", 1, 71, 418),
    store("L1 buffer", "l1_bytes", 12, 162, 248),
    store("L0A", "l0a_bytes", 12, 234, 78),
    store("L0B", "l0b_bytes", 97, 234, 78),
    hasBiasTable && store("Bias table", "bt_bytes", 182, 234, 78),
    unit("Cube unit", 12, 248),
    store("L0C", "l0c_bytes", 12, 354, 132),
    hasFixpipe && store("Fixpipe buffer", "fb_bytes", 151, 354, 109),
    store("Unified buffer", "ub_bytes", 292, 162, 116),
    unit("Vector unit", 292, 116),
    hasExtraCores && extraCores,
  ];
  const label = described.join("; ");
  return svg("svg", { viewBox: `0 0 420 ${hasExtraCores ? 484 : 438}`, role: "img", "aria-label": label }, shapes);
}
