% STAND_INS  The temporary functions, in front of the path, that hand calls to the recorder.
%
%   S = stand_ins ('create') writes them. S.functions has a field for each, which holds its
%   row of recorded_functions, a handle to the function that it hides, and whether that is STK's.
%
%   S = stand_ins ('front', S) puts them in front again, after the path has changed.
%
%   WERE_HIDDEN = stand_ins ('remove', S) leaves the rest of the path as it is.
%
%   A method wins over any function, so methods have stand-ins too, under S.methods.

function result = stand_ins (action, s)

switch action
    case 'create'
        result = in_front (written ());
    case 'front'
        result = in_front (s);
    case 'remove'
        result = ~ is_under (which ('stk_predict'), s.root);
        off_the_path (s);
        if exist ('OCTAVE_VERSION', 'builtin')
            confirm_recursive_rmdir (false, 'local');
        end
        rmdir (s.root, 's');
end

end


function s = written ()

s.root = tempname ();
s.methods = fullfile (s.root, 'methods');
class_folder = fullfile (s.methods, '@stk_model_gpposterior');
mkdir (class_folder);

% The script's own addpath, as in stk_init, would put other functions in front.
s.functions.addpath = struct ();
for func = recorded_functions ()'
    if exist (func.name, 'file')
        s.functions.(func.name) = func;
    end
end
names = fieldnames (s.functions);
for name = names'
    write (s.root, name{1}, 'false');
end
for name = intersect (names, methods ('stk_model_gpposterior'))'
    write (class_folder, name{1}, 'true');
end

end


function write (folder, name, is_method)

fid = fopen (fullfile (folder, [name '.m']), 'w');
fprintf (fid, ['function varargout = %s (varargin)\n' ...
    '[varargout{1:nargout}] = stk4j_record ({''%s'', %s}, varargin{:});\nend\n'], ...
    name, name, is_method);
fclose (fid);

end


function s = in_front (s)

off_the_path (s);
s.stk = fileparts (which ('stk_init'));
ours = fileparts (fileparts (mfilename ('fullpath')));
for name = fieldnames (s.functions)'
    file = which (name{1});
    s.functions.(name{1}).hidden = str2func (name{1});
    s.functions.(name{1}).is_stk = is_under (file, s.stk) || is_under (file, ours);
end
if exist ('addpath', 'builtin')  % A handle to a built-in function would reach the stand-in.
    s.functions.addpath.hidden = @(varargin) builtin ('addpath', varargin{:});
end

previous = [warning('off', 'Octave:shadowed-function'), ...
    warning('off', 'MATLAB:dispatcher:nameConflict')];
addpath (s.root, s.methods);
warning (previous);

end


function off_the_path (s)

for folder = intersect (strsplit (path (), pathsep ()), {s.root, s.methods})
    rmpath (folder{1});
end

end


function yes = is_under (file, folder)

yes = strncmp (file, [folder filesep], numel (folder) + 1);

end
