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
    assert_same (ours, theirs, tolerance);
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
