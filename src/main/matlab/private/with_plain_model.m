% WITH_PLAIN_MODEL  Turn the model among a case's variables V into numbers and names.
%
%   It fails, with the reason, on a covariance, a noise or a criterion of the user's.

function v = with_plain_model (v)

if ~ isstruct (v.model)
    error ('this function''s case cannot hold a model object');
end
if isfield (v, 'criterion')
    if ~ isempty (v.criterion) && ~ strcmp (name_of (v.criterion), 'stk_param_relik')
        error ('it has a criterion of your own');
    end
    v = rmfield (v, 'criterion');
end

given = v.model;
model = struct ('covariance_type', name_of (given.covariance_type), 'param', given.param, ...
    'lognoisevariance', -Inf);
discrete = strcmp (model.covariance_type, 'stk_discretecov');
state = recording ();
watched = state.stand_ins.functions;
if ~ isfield (watched, model.covariance_type) || ~ watched.(model.covariance_type).is_stk ...
        || ~ (isnumeric (model.param) || discrete)
    error ('its model has a covariance of your own');
end

if ~ discrete
    given = stk_model_fixlm (given);
    model.lm = class (given.lm);
    if isempty (regexp (model.lm, '^stk_lm_(null|constant|affine|quadratic|cubic)$', 'once'))
        model.lm = trend_table (given.lm, v);
    end
end

for name = {'dim', 'lognoisevariance', 'prior', 'noiseprior'}
    if isfield (given, name{1})
        model.(name{1}) = given.(name{1});
    end
end
if isa (model.lognoisevariance, 'stk_gaussiannoise_het0')
    noise = model.lognoisevariance;
    values = struct2cell (v);  % The observed points follow the model.
    model.lognoisevariance = log (feval (get (noise, 'variance_function'), double (values{2})));
    model.lognoisefactor = get (noise, 'log_dispersion');
elseif ~ isnumeric (model.lognoisevariance)
    error ('its model has a noise of your own');
end
v.model = model;

end


% A trend of the user's is saved as its values at all the points of the call.
function table = trend_table (lm, v)

table.points = [];
for name = {'xi', 'xp', 'x0'}
    if isfield (v, name{1})
        table.points = [table.points; double(v.(name{1}))];
    end
end
table.values = double (feval (lm, table.points));

end


function name = name_of (func)

name = func;
if ~ ischar (func)
    name = func2str (func);
end

end
