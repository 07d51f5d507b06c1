format: 1
family: Ascend910_93
aliases: [Third]
products: [Atlas A3]
socs:
  - name: Ascend910_9361
    id: 9001
    source: our lab
    sources: {ai_cores: a slide}
    note: An early sample.
    former_names: [Sample 61]
    aliases: [S61]
    torch_npu_code: 299
    ai_cores: 18
    ub_bytes: 128 KiB
    corrections:
      ub_bytes: {vendor: 192 KiB, reason: One bank is off., evidence: our own run}
