% WATCHED_CALL  Answer a call as if nothing watched it; then save it, or count it as not saved.

function outputs = watched_call (name, is_method, count, args)

persistent busy

if nargin == 0
    busy = false;
    return
end

outputs = {};
state = recording ();
if isempty (state)  % Through a handle that the script made during a recording.
    [outputs{1:count}] = feval (name, args{:});
    return
end

func = state.stand_ins.functions.(name);
outermost = isempty (busy) || ~ busy;
if outermost
    busy = true;
    leave = onCleanup (@() watched_call ());
end
if ~ outermost || strcmp (name, 'addpath') || is_stks_detail (func, state.stand_ins.stk)
    outputs = hidden_call (state.stand_ins, func, is_method, count, args);
    if outermost && strcmp (name, 'addpath')
        state.stand_ins = stand_ins ('front', state.stand_ins);
        recording (state);
    end
    return
end

try
    outputs = hidden_call (state.stand_ins, func, is_method, count, args);
catch failure
    not_saved (name, 'it raised an error');
    rethrow (failure);
end
unnoticed = unnoticed_by_the_script ();
try
    save_within_limit (state, func, args, outputs);
catch failure
    not_saved (name, failure.message);
end

end


function outputs = hidden_call (stand_ins, func, is_method, count, args)

if is_method
    % No handle reaches a method that another hides.
    rmpath (stand_ins.methods);
    restore = onCleanup (@() stand_ins.functions.addpath.hidden (stand_ins.methods));
end
outputs = {};
[outputs{1:count}] = func.hidden (args{:});

end


% A building block, such as a distance, counts only when the script calls it.
function yes = is_stks_detail (func, stk)

yes = func.is_building_block;
if yes
    stack = dbstack ('-completenames');
    files = {stack(5:end).file};  % Past this function, its caller, stk4j_record and the stand-in.
    files = [files(~ cellfun ('isempty', files)), {''}];
    yes = strncmp (files{1}, [stk filesep], numel (stk) + 1) ...
        && isempty (strfind (files{1}, 'stk_example_'));
end

end


% While this lasts, STK answers every call, and no warning or error leaves a trace.
function guard = unnoticed_by_the_script ()

[before.warning, before.warning_id] = lastwarn ();
[before.error, before.error_id] = lasterr ();
before.warnings = warning ();
before.dropins = stk4j_dropins ('off');
guard = onCleanup (@() put_back (before));
warning ('off', 'all');

end


function put_back (before)

stk4j_dropins (before.dropins);
warning (before.warnings);
lastwarn (before.warning, before.warning_id);
lasterr (before.error, before.error_id);

end


function save_within_limit (state, func, args, outputs)

if ~ func.is_stk
    error ('a function of your own answered it');
elseif saved_so_far (state, func.name) >= state.limit
    error ('it came after the limit of %d calls a function', state.limit);
end
save_call (state.folder, func, args, outputs);
state = recording ();
state.saved.(func.name) = saved_so_far (state, func.name) + 1;
recording (state);

end


function count = saved_so_far (state, name)

count = 0;
if isfield (state.saved, name)
    count = state.saved.(name);
end

end


function not_saved (name, reason)

state = recording ();
note_not_saved (state.folder, name, reason);
state.not_saved = state.not_saved + 1;
recording (state);

end
