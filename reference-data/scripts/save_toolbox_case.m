function save_toolbox_case (folder, func, name, outputs, varargin)
% Calls stk_FUNC and saves the case. OUTPUTS names its results, as 'fd ymax', and the
% remaining arguments are the name and the value of each input, in STK's order.

func = ['stk_' func];
v = cell2struct (varargin(2:2:end), varargin(1:2:end), 2);
outputs = strsplit (outputs);
results = cell (size (outputs));
[results{:}] = feval (func, varargin{2:2:end});
for i = 1:numel (outputs)
  v.(outputs{i}) = results{i};
end
stk4j_save_case (folder, func, name, v);
end
