% SAVE_CALL  Save one call of the recorded function FUNC as its next case under FOLDER.

function save_call (folder, func, inputs, outputs)

if strcmp (func.inputs{1}, 'model')
    inputs = with_plain_model (func, inputs);
end
if numel (inputs) > numel (func.inputs)
    error ('it has more arguments than a case can hold.');
end
variables = cell2struct ([inputs(:); outputs(:)], ...
    [func.inputs(1:numel (inputs)) func.outputs(1:numel (outputs))]', 1);

number = 0;
name = '';
while isempty (name) || exist (fullfile (folder, func.name, [name '.csv']), 'file')
    number = number + 1;
    name = sprintf ('call_%04d', number);
end
stk4j_save_case (folder, func.name, name, variables);

end


function inputs = with_plain_model (func, inputs)

% A case holds a prior model with known parameters, and all the observations.
model = inputs{1};
targets = inputs(end - (numel (func.inputs) - 4):end);
data = inputs(2:end - numel (targets));
if ~ isstruct (model) || any (isnan ([model.param(:); model.lognoisevariance(:)]))
    if ~ isempty (data)
        model = stk_model_update (model, data{:});
    end
    data = {stk_get_input_data(model), stk_get_output_data(model)};
    model = stk_get_prior_model (model);
elseif isempty (data)
    data = {zeros(0, size (targets{1}, 2)), zeros(0, 1)};
end

if ~ ischar (model.covariance_type)
    model.covariance_type = func2str (model.covariance_type);
end
if isfield (model, 'lm')
    model.lm = class (model.lm);
end
if ~ strncmp (model.covariance_type, 'stk_', 4) || ~ isnumeric (model.param) ...
        || (isfield (model, 'lm') && ~ strncmp (model.lm, 'stk_lm_', 7))
    error ('a case can hold only STK''s own covariances and polynomial trends.');
end
inputs = [{model} data targets];

end
