% Checks that a call gives STK's COUNT outputs or STK's error, and that ANSWERER ('java' or 'stk') ran it.
% The random generators must end in the same state. TOLERANCE is a share of each output's largest entry.

function same_as_stk (answerer, tolerance, count, func, varargin)

stk4j_dropins off
theirs = outcome (count, func, varargin);
stk4j_dropins on
stk4j_dropins reset
ours = outcome (count, func, varargin);
calls = stk4j_dropins ();

try
    assert (calls.(func).(answerer) == 1, 'not answered by %s: %s', answerer, calls.(func).reason);
    assert (ours.identifier, theirs.identifier);
    compare (ours, theirs, tolerance);
catch difference
    error ('%s: %s', func, difference.message);
end

end


function result = outcome (count, func, args)

states = {rand('state'), randn('state')};
result = struct ('identifier', 'no error', 'outputs', {{}});
try
    evalc ('[result.outputs{1:count}] = feval (func, args{:});');
catch failure
    result = struct ('identifier', failure.identifier, 'outputs', {{}});
end
result.next_numbers = [rand randn];
rand ('state', states{1});
randn ('state', states{2});

end


function compare (ours, theirs, tolerance)

assert (class (ours), class (theirs));
assert (size (ours), size (theirs));
if isobject (theirs)
    compare (struct (ours), struct (theirs), tolerance);
elseif isstruct (theirs)
    assert (fieldnames (ours), fieldnames (theirs));
    compare (struct2cell (ours), struct2cell (theirs), tolerance);
elseif iscell (theirs)
    cellfun (@(a, b) compare (a, b, tolerance), ours, theirs);
elseif is_function_handle (theirs)
    assert (func2str (ours), func2str (theirs));
elseif isfloat (theirs)
    assert (full (ours), full (theirs), tolerance * max ([0; abs(theirs(isfinite (theirs))(:))]));
else
    assert (ours, theirs);
end

end
