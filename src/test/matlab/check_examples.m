% STK's examples leave the same variables with the drop-in functions as without.

undo = stub_plots ();
names = stk_examples ();
assert (numel (names) >= 23);
for name = names
    stk4j_dropins on
    ours = run_script (name{1});
    % In this one, two candidates tie exactly at the first step, and rounding chooses between them.
    if ~ strcmp (name{1}, 'stk_example_doe05')
        stk4j_dropins off
        try
            % Rounding in a nearly singular covariance matrix moves paths by some 1e-4.
            assert_same (ours, run_script (name{1}), 1e-3);
        catch difference
            error ('%s: %s', name{1}, difference.message);
        end
    end
end
