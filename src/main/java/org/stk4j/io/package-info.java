/** Files: tables, MATLAB workspaces, golden cases and saved models. */
@NullMarked
package org.stk4j.io;

import org.jspecify.annotations.NullMarked;
