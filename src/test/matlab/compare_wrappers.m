% Calls each wrapper and STK's function on the same arguments; prints how many calls agreed.

function compare_wrappers (wrappers)

rand ('state', 1);
randn ('state', 1);
frame = @(x) stk_dataframe (x);
calls = [each('stk_sampcrit_ei_eval', { ...
    {0, 1, 0.5}, {randn(50, 1), rand(50, 1), randn(7, 1)}, {randn(1, 5), rand(1, 5), 0}, ...
    {randn(5, 1), 2, [0 1]}, {0, rand(5, 1), [NaN; 1]}, {randn(1, 3), rand(4, 1), 0}, ...
    {randn(4, 1), 1, randn(3, 2)}, {randn(2, 3, 2), rand(2, 1), 0}, {[-1; 1], [0; 0], 0}, ...
    {[NaN; 0; 0], [1; -1; 1], 0}, {zeros(0, 1), zeros(0, 1), 0}, {[], [], 0}, ...
    {frame([1; 2]), frame([1; 2]), frame([0; 1])}, {sparse(1), 1, 0}, ...
    {1:3, 1, 0}, {[1; 2; 3], [1; 2], 0}, {1, 1, []}, {1, 1, zeros(0, 1)}, {1, 1}, {1, 1, 1, 1}})
  each('stk_sampcrit_akg_eval', { ...
    {0.5, 1, 0, 1, 0.25}, {0.5, 1, [0; 0.25], [1; 1], [0.25 -0.5]}, ...
    {randn(3, 1), rand(3, 1), 0, 1, randn(3, 1) / 9}, ...
    {randn(20, 1), rand(20, 1), randn(30, 1), rand(30, 1), randn(20, 30) / 9}, ...
    {1, 1, zeros(0, 1), zeros(0, 1), zeros(1, 0)}, {zeros(0, 1), zeros(0, 1), 0, 1, zeros(0, 1)}, ...
    {[1 2], [1; 2], 0, 1, [0; 0]}, {[1; 2], 1, 0, 1, [0; 0]}, {[1; 2], [1; 2], 0, 1, [0 0]}, ...
    {1, 1, [0 1], [1; 1], [0 0]}, {1, 1, [], [], []}, {1, 1}})
  each('stk_sampcrit_ehvi_eval', { ...
    {rand(20, 2), rand(20, 2), rand(6, 2), [1 1]}, {rand(9, 3), rand(9, 3), rand(6, 3), [2 2 2]}, ...
    {rand(3, 2), 1, [0.5 0.5], [1 1]}, {rand(3, 2), [1 2], [0.5 0.5], [1 1]}, ...
    {[0 0], rand(3, 1), [0.5 0.5], [1 1]}, {[0 0], [1 1], [], [1 1]}, {0, 1, 0.5, 1}, ...
    {frame(rand(3, 2)), frame(rand(3, 2)), frame([0.5 0.5]), frame([1 1])}, ...
    {zeros(0, 2), zeros(0, 2), [0.5 0.5], [1 1]}, {[0 0], [1 1], [0.5 0.5 0.5], [1 1]}, ...
    {[0 0], [1 1], [0.5 0.5], [1; 1]}, {[0 0], [1 1 1], [0.5 0.5], [1 1]}})];
lines = each ('stk_halfpintl', { ...
    {1, 2}, {[1; -1], [0; 1]}, {[1; 0; -1], [0; 0; 0]}, {[1; 1], [3; 2]}, ...
    {randn(200, 1), randn(200, 1)}, {zeros(0, 1), zeros(0, 1)}, {[1 2], [0 1]}, {[1; 2], 0}});
calls = [calls; lines];

theirs = cellfun (@outcome, calls, 'UniformOutput', false);
addpath (wrappers);
assert (strncmp (which ('stk_halfpintl'), wrappers, numel (wrappers)));
for i = 1:numel (calls)
    ours = outcome (calls{i});
    try
        assert (ours.failed, theirs{i}.failed);
        % Where STK's error has no identifier of its own, ours may have one.
        assert (~ strncmp (theirs{i}.identifier, 'STK:', 4) || strcmp (ours.identifier, theirs{i}.identifier));
        assert (~ strcmp (ours.identifier, 'Octave:index-out-of-bounds'));
        assert (ours.outputs, theirs{i}.outputs, 1e-12);
    catch difference
        error ('Call %d, of %s: %s\n%s', i, calls{i}{1}, ours.message, difference.message);
    end
end
printf ('%d calls agree\n', numel (calls));

end


function calls = each (func, argument_lists)

calls = cellfun (@(list) [{func} list], argument_lists', 'UniformOutput', false);

end


function result = outcome (call)

result = struct ('failed', false, 'identifier', '', 'message', '', 'outputs', {{}});
try
    [result.outputs{1:nargout (call{1})}] = feval (call{:});
    result.outputs = cellfun (@full, result.outputs, 'UniformOutput', false);
    if numel (result.outputs) == 3
        % With no breakpoint, STK's z is 0x0, 1x0 or 0x1, as the lines come.
        result.outputs{3} = result.outputs{3}(:);
    end
catch failure
    result = struct ('failed', true, 'identifier', failure.identifier, ...
        'message', failure.message, 'outputs', {{}});
end

end
