% RECORDING  Return the state of the recording, [] if there is none; or set it.

function state = recording (state)

persistent current

if nargin == 0
    state = current;
else
    mlock;  % Scripts often begin with 'clear all'.
    current = state;
end

end
