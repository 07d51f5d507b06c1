// What an owner does next: learn the SoC, set SOC_VERSION, and choose the software.

// Only the numbers that a release starts with count.
function isLater(one, other) {
  const numbers = (release) => release.match(/[0-9.]*[0-9]/)[0];
  return numbers(one).localeCompare(numbers(other), "en", { numeric: true }) > 0;
}

// The image on record may be older than some of the family's SoCs.
function imageAdvice(record) {
  const { family } = record;
  const image = family.example_image;
  if (family.has_image === false) return "There is no cann image for this family. Install CANN's toolkit, and the kernels below.";
  if (!image) return shown(null);
  const since = (soc) => textOf(soc, "since_cann");
  const late = socsOf(record).filter((soc) => since(soc) && isLater(since(soc), image.split(":").at(-1)));
  if (isFamily(record)) return [code(image), late.length > 0 && [" It is too old for ", joined(late.map(recordLink), ", "), "."]];
  if (!since(record)) return shown(null);
  if (!late.length) return code(image);
  return [`One of CANN ${since(record)} or later, with `, code(`-${textOf(family, "image_tag")}-`), " in its tag."];
}

function softwareTerms(record) {
  const { family } = record;
  const first = textOf(record, "since_cann");
  const packagesSince = family.ops_package_since.split("-")[0];
  const since = first && isLater(first, packagesSince) ? first : packagesSince;
  const newer = textOf(family, "ops_package");
  const older = (isFamily(record) || (first && isLater(since, first))) && textOf(family, "kernels_package");
  return [
    ["The oldest CANN on record with it", !isFamily(record) && (first ?? "None has a platform file for it.")],
    ["A CANN image", imageAdvice(record)],
    [`Kernels for CANN ${since} and later`, newer ? code(newer) : shown(null)],
    [`Kernels for CANN before ${since}`, older && code(older)],
  ];
}

function waysToLearnTheSoc(family) {
  const ours = ["On the machine, run ", code("ascend-soc detect --hardware"), "."];
  if (!family.board_query) return [ours, " Or read the Name column of ", code("npu-smi info"), "."];
  const query = `npu-smi info -t board -i <card>${family.board_query === "chip" ? " -c 0" : ""}`;
  return [ours, " Or run ", code(query), ", and join its Chip Name and its NPU Name with ", code("_"), "."];
}

function socVersionAdvice(family) {
  const forBuilds = textOf(family, "default_soc");
  return [
    "The name of that SoC, in the form ",
    code(`SOC_VERSION=${forBuilds ?? family.socs[0].name}`),
    ". Some builds want it in lower case.",
    forBuilds && ` To build operators for the whole family, the vendor uses ${forBuilds}.`,
  ];
}

function nextSteps(family) {
  const [first, second] = family.socs;
  return terms([
    ["Learn your SoC", second && waysToLearnTheSoc(family)],
    ["Set SOC_VERSION", second && socVersionAdvice(family)],
    ["Its only SoC on record", !second && first && code(`SOC_VERSION=${first.name}`)],
    ...softwareTerms(family),
  ]);
}

const adviceSection = (family) => section(["If you have a chip of ", recordLink(family)], nextSteps(family));

// For names that tell only a family. With several names, the reader is comparing.
function adviceFor(meanings) {
  const [meaning, other] = meanings;
  if (!meaning || other || meaning.template || meaning.isUnlisted || meaning.records.length > 1) return [];
  return recordsMeant(meaning).filter(isFamily).map(adviceSection);
}
