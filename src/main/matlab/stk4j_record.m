% STK4J_RECORD  Record a script's calls of STK as golden cases.
%
%   stk4j_record (FOLDER) starts recording. From then on each call of a criterion,
%   of a distribution, of stk_predict, stk_predict_leaveoneout or stk_param_relik,
%   or of a Pareto function is answered by STK (not by the drop-in functions) and
%   saved as FOLDER/<function>/call_<number>.csv, after the cases already there.
%
%   stk4j_record (FOLDER, LIMIT) saves at most LIMIT calls a function (default 100).
%
%   stk4j_record off  stops, and prints how many calls were saved.
%
% See also: stk4j_save_case

function varargout = stk4j_record (action, varargin)

persistent recording

if nargin == 0
    error ('stk4j:InvalidArgument', 'Give a folder to start recording, or ''off'' to stop.');
elseif isequal (action, 0)
    recording.in_call = false;
    return
elseif isnumeric (action)
    % A stand-in, made by start below, passes the number of its function.
    outermost = ~ recording.in_call;
    if outermost
        recording.in_call = true;
        leave = onCleanup (@() stk4j_record (0));
    end
    [varargout{1:nargout}] = recording.originals{action} (varargin{:});
    if outermost && recording.counts(action) < recording.limit
        recording.counts(action) = recording.counts(action) + ...
            saved (recording.folder, recording.functions(action), varargin, varargout);
    end
    return
end

if ~ isempty (recording)
    stop (recording);
    recording = [];
    munlock;
end
if ~ strcmp (action, 'off')
    recording = start (action, varargin{:});
    mlock;  % Scripts often begin with 'clear all'.
end

end


function recording = start (folder, limit)

if nargin < 2
    limit = 100;
elseif ischar (limit)  % As in: stk4j_record cases 10
    limit = str2double (limit);
end
if ~ exist (folder, 'dir')
    mkdir (folder);
end
[~, attributes] = fileattrib (folder);
functions = recorded_functions ();
recording = struct ('folder', attributes.Name, 'limit', limit, 'functions', {functions}, ...
    'originals', {originals({functions.name})}, 'stand_ins', tempname (), ...
    'counts', zeros (size (functions)), 'in_call', false);

mkdir (recording.stand_ins);
for i = 1:numel (functions)
    fid = fopen (fullfile (recording.stand_ins, [functions(i).name '.m']), 'w');
    fprintf (fid, ['function varargout = %s (varargin)\n' ...
        '[varargout{1:max(1, nargout)}] = stk4j_record (%d, varargin{:});\nend\n'], ...
        functions(i).name, i);
    fclose (fid);
end
addpath (recording.stand_ins);

end


function handles = originals (names)

% The expected values must be STK's, so the drop-in functions step aside.
previous = path ();
restore = onCleanup (@() path (previous));
for entry = strsplit (previous, pathsep ())
    if exist (fullfile (entry{1}, 'stk4j_record.m'), 'file')
        addpath (entry{1}, '-end');
    end
end
if ~ exist ('stk_model', 'file')
    error ('stk4j:NoSTK', 'Recording needs STK: load it first (pkg load stk, or stk_init).');
end
handles = cellfun (@str2func, names, 'UniformOutput', false);

end


function done = saved (folder, func, inputs, outputs)

done = ~ isempty (func.outputs);
if done
    try
        save_call (folder, func, inputs, outputs);
    catch failure
        done = false;
        warning ('stk4j:NotRecorded', 'A call of %s was not recorded: %s', ...
            func.name, failure.message);
    end
end

end


function stop (recording)

rmpath (recording.stand_ins);
delete (fullfile (recording.stand_ins, '*.m'));
rmdir (recording.stand_ins);
fprintf ('stk4j: saved %d calls under %s\n', sum (recording.counts), recording.folder);

end
