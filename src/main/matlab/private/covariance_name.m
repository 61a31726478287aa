% COVARIANCE_NAME  The name of the MODEL's covariance if it is one of STK's twelve, else ''.

function name = covariance_name (model)

name = model.covariance_type;
if ~ ischar (name)
    name = func2str (name);
end
name = regexp (name, '^stk_((exp|gauss|sph)cov|materncov(32|52)?)_(an)?iso$', 'match', 'once');

end
