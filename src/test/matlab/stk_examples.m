% The names of the examples that come with STK.

function names = stk_examples ()

files = glob (fullfile (fileparts (which ('stk_init')), 'examples', '*', 'stk_example_*.m'));
[~, names] = cellfun (@fileparts, files', 'UniformOutput', false);

end
