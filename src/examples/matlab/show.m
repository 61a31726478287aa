function show (label, values)
% Prints one line of results, as Matlab.show does in the Java twins.

fprintf ('%s:%s\n', label, sprintf (' %.12g', double (values)));
end
