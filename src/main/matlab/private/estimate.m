% ESTIMATE  The outputs of stk_param_estim, from Java.

function outputs = estimate (~, model, xi, zi, param0, lnv0, criterion)

if nargin < 5
    param0 = [];
end
if nargin < 6
    lnv0 = [];
end
require (nargin < 7 || isempty (criterion) || strcmp (func2str (criterion), 'stk_param_relik'), ...
    'the criterion is your own');
require (isnumeric (lnv0), 'the noise is an object');
require (isempty (lnv0) || (isscalar (lnv0) && ~ isempty (param0) ...
    && isnumeric (model.lognoisevariance) && isscalar (model.lognoisevariance)), ...
    'lnv0 comes without param0, or for a noise that is not one number');
require (~ isempty (regexp (stk_version (), '^2\.[0-8]\.', 'once')), ...
    'STK is newer than 2.8, and its outputs may differ');
require (has_default_options (), 'the optimiser or the bounds are set by stk_options_set');
if ~ isempty (lnv0)
    model.lognoisevariance = NaN;
end

[name, packed] = pack_problem (model, xi, zi);
require (any (diff (double (zi))), 'the response is constant');
packed = call_java ('estim', name, packed, plain (param0(:)), plain (lnv0));

points = reshape (packed(2:end), [], 4);
count = numel (model.param);
lnv = model.lognoisevariance;
noise_is_free = false (double (isscalar (lnv) && lnv ~= -Inf), 1);
if size (points, 1) > count
    lnv = points(end, 1);
    noise_is_free = true;
end
info = struct ('criterion', @stk_param_relik, 'crit_opt', packed(1), ...
    'starting_point', points(:, 2), 'final_point', points(:, 1), ...
    'lower_bounds', points(:, 3), 'upper_bounds', points(:, 4), ...
    'param_select', true (count, 1), 'noiseparam_select', noise_is_free);
param = points(1:count, 1);
if ~ isempty (param0)
    param = reshape (param, size (model.param));
end
outputs = {param, lnv, info};

end


function result = has_default_options ()

persistent defaults

options = stk_options_get ();
if isempty (defaults)
    defaults = description (stk_options_set ('default'));
    stk_options_set (options);
end
result = strcmp (description (options), defaults);

end


% As text, since isequal takes long on objects and tells equal anonymous functions apart.
function text = description (options)

bounds = options.stk_param_getdefaultbounds;
optimiser = options.stk_param_estim.minimize_box;
warning_state = warning ('off', 'MATLAB:structOnObject');
fields = struct (optimiser);
warning (warning_state);
settings = struct2cell (fields.options);
settings = settings(cellfun (@(value) isnumeric (value) || ischar (value), settings));
text = [sprintf('%.17g ', bounds.tolvar, bounds.tolscale), func2str(bounds.nu_min_dimfun), ...
    func2str(bounds.nu_max_dimfun), class(optimiser), sprintf('%.17g ', settings{:})];

end
