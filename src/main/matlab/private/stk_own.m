% STK_OWN  A handle to STK's own function NAME, past the drop-in one; [] without STK.
%
%   Given a cell of names, it returns a cell of handles. The path is left as it was.

function handle = stk_own (name)

persistent handles

if isempty (handles) || ~ all (isfield (handles, name))
    mlock;  % Scripts often begin with 'clear all'.
    handles = with_handles (handles, cellstr (name));
end

if isempty (handles)
    handle = [];
elseif ischar (name)
    handle = handles.(name);
else
    handle = cellfun (@(one) handles.(one), name, 'UniformOutput', false);
end

end


function handles = with_handles (handles, names)

if ~ exist ('stk_model', 'file')
    return
end

% A handle stays with the function that it was made for, so our folders step aside for a moment.
% That takes milliseconds, and so is done for all the drop-in functions at once.
listing = what (fileparts (fileparts (mfilename ('fullpath'))));
names = [names(:)' regexp(sprintf ('/%s', listing.m{:}), '(?<=/)stk_\w+', 'match')];
entries = regexp (path (), pathsep (), 'split');
entries = entries(1:find (strcmp (entries, fileparts (which ('stk_model'))), 1));
entries = entries(~ strcmp (entries, '.'));
ours = cellfun (@(entry) exist ([entry '/stk4j_record.m'], 'file') > 0, entries);
if any (ours)
    restore = onCleanup (@() addpath (entries{1:find (ours, 1, 'last')}));
    addpath (entries{ours}, '-end');
end
if exist ([pwd '/stk4j_record.m'], 'file')  % The current folder comes before any path.
    folder = pwd ();
    come_back = onCleanup (@() move_to (folder));
    move_to (tempdir ());
end
for i = 1:numel (names)
    if ~ isfield (handles, names{i})
        handles.(names{i}) = str2func (names{i});
    end
end

end


function move_to (folder)

cd (folder);
rehash;

end
