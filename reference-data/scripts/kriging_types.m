% KRIGING_TYPES  The names of STK's twelve covariance functions.

function types = kriging_types ()

families = {'expcov', 'materncov32', 'materncov52', 'materncov', 'gausscov', 'sphcov'};
types = [strcat('stk_', families, '_iso'), strcat('stk_', families, '_aniso')];

end
