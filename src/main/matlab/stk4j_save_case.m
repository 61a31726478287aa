% STK4J_SAVE_CASE  Write one call of an STK function as a golden case.
%
%   stk4j_save_case (FOLDER, FUNC, NAME, VARIABLES) writes FOLDER/FUNC/NAME.csv.
%   The fields of the struct VARIABLES are the inputs and outputs of FUNC, named
%   as in its help: matrices, dataframes, texts, or structs of these. A prediction
%   is written by column, as zp.mean and zp.var, and so are leave-one-out residuals.
%
%   Example:
%     v = struct ('zp_mean', 0, 'zp_std', 1, 'zi', 0.5);
%     v.EI = stk_sampcrit_ei_eval (v.zp_mean, v.zp_std, v.zi);
%     stk4j_save_case ('cases', 'stk_sampcrit_ei_eval', 'first', v);
%
% See also: stk4j_record

function stk4j_save_case (folder, func, name, variables)

if ~ isfield (variables, 'source') && exist ('stk_version', 'file')
    variables.source = ['STK ' stk_version()];
end
content = lines_of ('', variables);

folder = fullfile (folder, func);
if ~ exist (folder, 'dir')
    mkdir (folder);
end
file = fullfile (folder, [name '.csv']);
[fid, reason] = fopen (file, 'w');
if fid < 0
    error ('stk4j:CannotWrite', 'Cannot write %s: %s', file, reason);
end
fprintf (fid, '%s', content);
fclose (fid);

end


function content = lines_of (prefix, variables)

content = '';
names = fieldnames (variables);
for i = 1:numel (names)
    name = [prefix names{i}];
    value = variables.(names{i});
    if isa (value, 'stk_dataframe')
        value = by_column (value);
    end
    if isstruct (value) && isscalar (value)
        line = lines_of ([name '.'], value);
    elseif ischar (value)
        line = sprintf ('%s,text,"%s"\n', name, strrep (value, '"', '""'));
    elseif ~ ((isnumeric (value) || islogical (value)) && isreal (value) && ismatrix (value))
        error ('stk4j:InvalidArgument', '%s is not a real matrix', name);
    else
        precision = repmat (' single', 1, isa (value, 'single'));
        value = full (double (value));
        numbers = '';
        if ~ isempty (value)
            numbers = sprintf (',%.17g', value.');
        end
        line = sprintf ('%s,%dx%d%s%s\n', name, size (value), precision, numbers);
    end
    content = [content line];
end

end


function value = by_column (frame)

value = get (frame, 'data');
names = get (frame, 'colnames');
if isequal (names, {'mean', 'var'}) || isequal (names, {'residuals', 'norm_res'})
    value = struct (names{1}, value(:, 1), names{2}, value(:, 2));
end

end
