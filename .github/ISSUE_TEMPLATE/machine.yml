name: My machine
description: Let us test detection against your NPU. This helps even if all works.
body:
  - type: markdown
    attributes:
      value: |
        Paste this block into a shell on the machine. It only asks npu-smi, and changes nothing. It keeps only
        the lines about chips, so it prints no serial number, host name, user name or process.

        ```sh
        sh <<'END'
        ask() {
          output=$(npu-smi "$@" </dev/null 2>&1)
          echo "\$ npu-smi $* (status $?)"
          printf '%s\n' "$output" | sed '/Process id/,$d' | grep -oE \
            -e '^[|+].*' \
            -e '^[[:space:]]*([-0-9]+  +){3}.*' \
            -e '^[[:space:]]*(NPU (ID|Name)|Chip (ID|Name|Type)|PCI (Vendor|Device) ID|Aicore [A-Za-z()]+) .*' \
            -e '(initialized?|get board type) failed[a-z ,.]* ret is -[0-9]+' \
            -e 'error while loading shared libraries: [^:/]*' \
            -e 'This device does not support.*'
        }
        ask info
        ask info -m
        echo "$output" | awk 'BEGIN { chip = 2 } /Slot ID/ { chip = 3 }
          $1 ~ /^[0-9]+$/ && $chip ~ /^[0-9]+$/ && $NF != "Mcu" && !seen[$1, $chip]++ { print $1, $chip }' |
          while read -r card chip; do
            if [ "$card" != "$last_card" ]; then
              ask info -t board -i "$card"
              ask info -t common -i "$card"
            fi
            ask info -t board -i "$card" -c "$chip"
            last_card=$card
          done
        END
        ```
  - type: textarea
    id: output
    attributes:
      label: What did it print?
      render: text
    validations:
      required: true
  - type: input
    id: product
    attributes:
      label: Which product is it, and is this a host, a container or a virtual machine?
      placeholder: Atlas 800T A2, in a container
    validations:
      required: true
  - type: input
    id: soc
    attributes:
      label: What does CANN call the SoC?
      description: If you have torch_npu, `torch.npu.get_device_name()` gives this name.
