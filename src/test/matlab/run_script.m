% Runs a script of the path from a fixed seed, and returns the variables that it leaves.

function variables_ = run_script (name_)

rand ('state', 1);
randn ('state', 1);
evalc (name_);
variables_ = struct ();
for name_ = setdiff (who (), {'name_', 'variables_', 'ans'})'
    variables_.(name_{1}) = eval (name_{1});
end

end
