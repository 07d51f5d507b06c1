import runpy

print(runpy.run_path("table.py")["CORES"])
socs = runpy.run_path("out/socs.py")
print(socs["Soc"].from_id(9), socs["Family"].Ascend950.id)
