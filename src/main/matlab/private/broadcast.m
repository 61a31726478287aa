% BROADCAST  Bring arrays to their common SHAPE, leaving scalars for Java to repeat.

function [shape, varargout] = broadcast (varargin)

sizes = ones (nargin, max (cellfun ('ndims', varargin)));
for i = 1:nargin
    sizes(i, 1:ndims (varargin{i})) = size (varargin{i});
end
shape = max (sizes, [], 1) .* all (sizes, 1);

varargout = varargin;
for i = 1:nargin
    stretched = sizes(i, :) ~= shape;
    if any (sizes(i, stretched) ~= 1)
        error ('Argument %d has size %s, which does not stretch to %s.', ...
            i, mat2str (sizes(i, :)), mat2str (shape));
    elseif any (stretched) && ~ isscalar (varargin{i})
        varargout{i} = repmat (varargin{i}, shape .^ stretched);
    end
end

end
