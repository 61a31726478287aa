% STK_HALFPINTL  Lower envelope of lines, computed by stk4j.
%
%   [A, B, Z] = stk_halfpintl (A, B) stands in for STK's function. Of the lines
%   with slopes A and intercepts B (columns of equal length), it returns those
%   on the lower envelope, left to right, and the breakpoints Z between them.

function varargout = stk_halfpintl (varargin)

if nargin == 2 && isempty (varargin{1}) && isempty (varargin{2})
    error ('STK:stk_halfpintl:IncorrectSize', 'a and b are empty: there is no line.');
end
varargout = answer ('stk_halfpintl', @in_java, nargout, varargin);

end


function outputs = in_java (~, a, b)

func = 'stk_halfpintl';
count = size (a, 1);
a = flat_of_size (func, 'a', a, count, 1);
b = flat_of_size (func, 'b', b, count, 1);

packed = call_java ('halfpintl', a, b);
count = (numel (packed) + 1) / 3;
a = packed(1:count);
b = packed(count+1:2*count);
z = packed(2*count+1:end);
outputs = {a, b, z};

end
