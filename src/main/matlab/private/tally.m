% TALLY  Count a call of NAME: one that went to STK if there is a REASON, else to Java.
%
%   tally () returns the counts, and tally ('') forgets them.

function result = tally (name, reason)

persistent calls

count = nargin;
if count == 1 && isfield (calls, name)  % The usual call comes first: each test takes microseconds.
    calls.(name).java = calls.(name).java + 1;
    return
elseif isempty (calls) || (count > 0 && isempty (name))
    mlock;
    calls = struct ();
end

if count == 0
    result = calls;
elseif ~ isfield (calls, name) && ~ isempty (name)
    calls.(name) = struct ('java', double (count == 1), 'stk', 0, 'reason', '');
end
if count == 2
    calls.(name).stk = calls.(name).stk + 1;
    calls.(name).reason = reason;
end

end
