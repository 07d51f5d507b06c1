execute_process(COMMAND ascend-soc path cmake OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE)
include("${folder}/AscendSoc.cmake")
ascend_soc_resolve(NPU 910b3)
execute_process(COMMAND echo "${NPU_SOC_ID} ${NPU_FAMILY_ID}")
