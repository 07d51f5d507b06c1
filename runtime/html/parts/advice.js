// What an owner does next: learn the SoC, set SOC_VERSION, and choose the software.

function softwareTerms({ family }) {
  const value = (text) => (text ? code(text) : shown(null));
  const since = family.ops_package_since.split("-")[0];
  const older = textOf(family, "kernels_package");
  const noImage = "There is no cann image for this family. Install CANN's toolkit, and the kernels below.";
  return [
    ["A CANN image", family.has_image === false ? noImage : value(family.example_image)],
    [`Kernels for CANN ${since} and later`, value(textOf(family, "ops_package"))],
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
