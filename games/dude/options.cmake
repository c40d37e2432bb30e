# Its tests watch whole shows of sixteen, which repay the optimiser's time.
set(tested_view_level -O1)
