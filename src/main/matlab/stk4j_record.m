% STK4J_RECORD  Record a script's calls of STK as golden cases.
%
%   stk4j_record (FOLDER) starts recording. The script gets the answers that it
%   would get anyway. Each call of a watched function is also put to STK itself,
%   with the drop-in functions off, and saved with STK's answer as
%   FOLDER/<function>/call_<number>.csv, after the cases already there. A call that
%   is not saved adds its reason as a line of FOLDER/<function>/not_saved.txt.
%
%   stk4j_record (FOLDER, LIMIT) saves at most LIMIT calls a function (default 100).
%
%   stk4j_record off  stops, and prints how many calls were saved and how many not.
%
% See also: stk4j_save_case

function varargout = stk4j_record (action, varargin)

if nargin == 0
    error ('stk4j:InvalidArgument', 'Give a folder to start recording, or ''off'' to stop.');
elseif iscell (action)  % From a stand-in: see private/stand_ins.
    varargout = watched_call (action{:}, nargout, varargin);
elseif strcmp (action, 'off')
    stop ();
else
    start (action, varargin{:});
end

end


function start (folder, limit)

if nargin < 2
    limit = 100;
elseif ischar (limit)  % As in: stk4j_record cases 10
    limit = str2double (limit);
end
if ~ (isnumeric (limit) && isscalar (limit) && limit >= 0)
    error ('stk4j:InvalidArgument', 'The limit must be a number of calls, or Inf.');
end
stop ();
% This also makes the drop-in functions find STK's own before the stand-ins hide them.
if isempty (stk_own ('stk_predict'))
    error ('stk4j:NoSTK', 'Recording needs STK: load it first (pkg load stk, or stk_init).');
end
if ~ exist (folder, 'dir')
    mkdir (folder);
end
[~, attributes] = fileattrib (folder);
recording (struct ('folder', attributes.Name, 'limit', limit, 'saved', struct (), ...
    'cases', 0, 'not_saved', 0, 'stand_ins', stand_ins ('create')));

end


function stop ()

state = recording ();
if isempty (state)
    return
end
recording ([]);
if stand_ins ('remove', state.stand_ins)
    note_not_saved (state.folder, '', 'and more, unseen after the script replaced the path');
    state.not_saved = state.not_saved + 1;
end
fprintf ('stk4j: saved %d calls under %s', state.cases, state.folder);
if state.not_saved > 0
    fprintf ('; %d not saved (stk4j eval tells why)', state.not_saved);
end
fprintf ('\n');

end
