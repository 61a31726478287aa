% ROUTING  Return who answers calls, and set it if MODE is given.
%
%   'on': Java where it can. 'off': STK. 'within': STK is answering a call, and its
%   own calls stay with it, so that the answer is the one it always gave.

function previous = routing (mode)

persistent current

if isempty (current)
    mlock;  % Scripts often begin with 'clear all'.
    current = 'on';
end
previous = current;
if nargin > 0
    current = mode;
end

end
