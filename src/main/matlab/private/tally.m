% TALLY  Count a call of NAME: one that went to STK if there is a REASON, else to Java.
%
%   tally () returns the counts, and tally ('') forgets them.

function result = tally (name, reason)

persistent calls

if isempty (calls) || (nargin > 0 && isempty (name))
    mlock;
    calls = struct ();
end

if nargin == 0
    result = calls;
elseif ~ isempty (name)
    if ~ isfield (calls, name)
        calls.(name) = struct ('java', 0, 'stk', 0, 'reason', '');
    end
    if nargin == 1
        calls.(name).java = calls.(name).java + 1;
    else
        calls.(name).stk = calls.(name).stk + 1;
        calls.(name).reason = reason;
    end
end

end
