from ascend_soc import Family, Soc, UnknownNameError

print(Soc.Ascend910B3.id, Soc.from_id(17), Family.Ascend910B.id, Family.from_id(3))
try:
    Soc.from_id(0)
except UnknownNameError:
    print("unknown")
