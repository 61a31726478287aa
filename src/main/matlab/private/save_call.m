% SAVE_CALL  Put a call of the recorded function FUNC to STK, and save it as a case under FOLDER.
%
%   ANSWERED holds the outputs that the script got. If the call cannot be saved, the
%   error says why.

function save_call (folder, func, args, answered)

if isempty (func.outputs) || (strcmp (func.name, 'stk_sampling_olhs') && ~ is_given (args, 4))
    error ('it draws its points at random');
elseif numel (args) > numel (func.inputs)
    error ('it has more arguments than a case can hold');
end
count = min (max (1, numel (answered)), numel (func.outputs));

switch func.name
    case 'stk_generate_samplepaths'
        save_law_of_paths (folder, args);
        return
    case 'stk_predict'
        args = [with_prior_model(folder, args(1:end-1)), args(end)];
    case 'stk_predict_leaveoneout'
        args = with_prior_model (folder, args);
    case {'stk_param_init', 'stk_param_estim'}
        count = numel (func.outputs);  % The criterion of the parameters needs the noise too.
end

v = with_fields (struct (), func.inputs, args);
if isfield (v, 'model')
    v = with_plain_model (v);
end
if strcmp (func.name, 'stk_sampcrit_emmi_eval')
    outputs = answered;  % A second call would use up the script's random numbers.
elseif strcmp (func.name, 'stk_predict') && isempty (v.xi)
    [outputs{1:count}] = stk_predict (args{[1 end]});
else
    [outputs{1:count}] = feval (func.name, args{:});
end
v = with_fields (v, func.outputs, outputs);
if strcmp (func.name, 'stk_param_estim')
    v = with_plain_estimate (v);
end
stk4j_save_case (folder, func.name, next_name (fullfile (folder, func.name)), v);
state = recording ();
state.cases = state.cases + 1;
recording (state);

end


function v = with_fields (v, names, values)

for i = 1:numel (values)
    v.(names{i}) = values{i};
end

end


function yes = is_given (args, position)

yes = numel (args) >= position && ~ isempty (args{position});

end


function name = next_name (folder)

listing = dir (fullfile (folder, 'call_*.csv'));
numbers = str2double (regexp ({listing.name}, '\d+', 'match', 'once'));
name = sprintf ('call_%04d', max ([0 numbers]) + 1);

end


function save_as (folder, name, args, output_count)

functions = recorded_functions ();
save_call (folder, functions(strcmp ({functions.name}, name)), args, cell (1, output_count));

end


% Paths are random, so their mean and covariance are saved, at 100 of the points at most.
function save_law_of_paths (folder, args)

last = 2 + 2 * (numel (args) > 3);
xt = double (args{last});
xt = xt(unique (round (linspace (1, size (xt, 1), 100))), :);
if last == 2 && isstruct (args{1})
    save_as (folder, 'stk_make_matcov', {args{1}, xt, xt}, 1);
else
    save_as (folder, 'stk_predict', [args(1:last-1), {xt}], 4);
end

end


% A case holds a prior model with known parameters, and all the observations.
function args = with_prior_model (folder, args)

model = args{1};
if isstruct (model) && numel (args) == 1
    args = {model, [], []};
    return
elseif isstruct (model) && iscell (args{2})  % {xi, kreq}, where kreq only saves work.
    args{2} = args{2}{1};
end

if isstruct (model)
    plain = with_plain_model (with_fields (struct (), {'model', 'xi'}, args(1:2)));
    if ~ is_known (plain.model.param) || ~ is_known (plain.model.lognoisevariance)
        % STK estimates on the fly, which a port has to match as well.
        save_as (folder, 'stk_param_estim', args, 3);
        args = {stk_model_update(args{:})};
    end
elseif numel (args) > 1
    args = {stk_model_update(args{:})};
end
if ~ isstruct (args{1})
    posterior = args{1};
    args = {stk_get_prior_model(posterior), stk_get_input_data(posterior), ...
        stk_get_output_data(posterior)};
end

end


function yes = is_known (value)

yes = isstruct (value) || ~ any (isnan (value(:)));

end


function v = with_plain_estimate (v)

info = v.info;
v.info = struct ('crit_opt', info.crit_opt);
for name = {'lnv0', 'lnv'}
    if isfield (v, name{1}) && isobject (v.(name{1}))
        v.(name{1}) = get (v.(name{1}), 'log_dispersion');
    end
end

% Bounds are saved only if options moved them; else the replay finds its own, as a port does.
o = stk_options_get ('stk_param_getdefaultbounds');
d = size (v.xi, 2);
if ~ isequal ([o.tolvar o.tolscale o.nu_min_dimfun(d) o.nu_max_dimfun(d)], [5 5 0.5 min(50, 10 * d)])
    v.lb = info.lower_bounds(1:numel (v.param));
    v.ub = info.upper_bounds(1:numel (v.param));
end

end
