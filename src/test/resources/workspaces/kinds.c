/* Remakes kinds_v73.mat: gcc kinds.c $(pkg-config --cflags --libs matio hdf5) && ./a.out */
#include <hdf5.h>
#include <matio.h>
#include <math.h>
#include <string.h>

#define SIZE(...) (size_t[]){__VA_ARGS__}

static matvar_t *doubles(const char *name, size_t rows, size_t columns, double *values) {
  return Mat_VarCreate(name, MAT_C_DOUBLE, MAT_T_DOUBLE, 2, SIZE(rows, columns), values, 0);
}

static matvar_t *chars(const char *name, size_t rows, size_t columns, uint16_t *units) {
  return Mat_VarCreate(name, MAT_C_CHAR, MAT_T_UINT16, 2, SIZE(rows, columns), units, 0);
}

static matvar_t *cell(const char *name, size_t rows, size_t columns, matvar_t **items) {
  return Mat_VarCreate(name, MAT_C_CELL, MAT_T_CELL, 2, SIZE(rows, columns), items, 0);
}

static matvar_t *structure(const char *name, size_t count, matvar_t **fields) {
  return Mat_VarCreate(name, MAT_C_STRUCT, MAT_T_STRUCT, 2, SIZE(1, count), fields, 0);
}

static matvar_t *text(const char *name, const char *ascii) {
  uint16_t units[64];
  for (size_t k = 0; ascii[k]; k++) units[k] = ascii[k];
  return chars(name, 1, strlen(ascii), units);
}

/* matio writes neither objects nor handles, so their attributes are set afterwards. */
static void set_class(hid_t file, const char *path, const char *name, int decode) {
  hid_t node = H5Oopen(file, path, H5P_DEFAULT), scalar = H5Screate(H5S_SCALAR);
  hid_t type = H5Tcopy(H5T_C_S1);
  H5Tset_size(type, strlen(name));
  H5Adelete(node, "MATLAB_class");
  H5Awrite(H5Acreate(node, "MATLAB_class", type, scalar, H5P_DEFAULT, H5P_DEFAULT), type, name);
  H5Awrite(H5Acreate(node, "MATLAB_object_decode", H5T_NATIVE_INT, scalar, H5P_DEFAULT,
                     H5P_DEFAULT), H5T_NATIVE_INT, &decode);
}

int main(void) {
  uint16_t abcd[] = {'a', 'c', 'b', 'd'};
  mat_sparse_t mask = {4, (mat_uint32_t[]){0, 2, 1, 2}, 4, (mat_uint32_t[]){0, 2, 4}, 3, 4,
                       (uint8_t[]){1, 1, 1, 1}};
  mat_sparse_t weights = {2, (mat_uint32_t[]){0, 1}, 2, (mat_uint32_t[]){0, 1, 1, 2}, 4, 2,
                          (double[]){1, 2.5}};
  mat_complex_split_t unit = {(double[]){0}, (double[]){1}};
  double cube[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
  matvar_t *variables[] = {
      chars("letters", 2, 2, abcd),
      Mat_VarCreate("mask", MAT_C_SPARSE, MAT_T_UINT8, 2, SIZE(3, 2), &mask, MAT_F_LOGICAL),
      Mat_VarCreate("weights", MAT_C_SPARSE, MAT_T_DOUBLE, 2, SIZE(2, 3), &weights, 0),
      Mat_VarCreate("largest", MAT_C_UINT64, MAT_T_UINT64, 2, SIZE(1, 1), (uint64_t[]){-1}, 0),
      Mat_VarCreate("small", MAT_C_INT8, MAT_T_INT8, 2, SIZE(2, 2), (int8_t[]){-1, 3, 2, 4}, 0),
      Mat_VarCreate("tenth", MAT_C_SINGLE, MAT_T_SINGLE, 2, SIZE(1, 1), (float[]){0.1f}, 0),
      chars("word", 1, 3, (uint16_t[]){0xE9, 't', 0xE9}),
      Mat_VarCreate("cube", MAT_C_DOUBLE, MAT_T_DOUBLE, 3, SIZE(2, 3, 2), cube, 0),
      cell("bag", 2, 2, (matvar_t *[]){
          doubles(0, 1, 1, (double[]){1}), doubles(0, 2, 2, (double[]){1, 3, 2, 4}), text(0, "a"),
          cell(0, 1, 1, (matvar_t *[]){doubles(0, 1, 1, (double[]){7})})}),
      structure("runs", 2, (matvar_t *[]){
          doubles("best", 1, 1, (double[]){1.5}), doubles("x", 1, 2, (double[]){1, 2}),
          doubles("best", 1, 1, (double[]){-INFINITY}), doubles("x", 0, 2, 0), 0}),
      structure("nested", 1, (matvar_t *[]){
          structure("inner", 1, (matvar_t *[]){chars("letters", 2, 2, abcd), 0}),
          Mat_VarCreate("complex", MAT_C_DOUBLE, MAT_T_DOUBLE, 2, SIZE(1, 1), &unit, MAT_F_COMPLEX),
          doubles("after", 1, 1, (double[]){3}), 0}),
      structure("zp", 1, (matvar_t *[]){
          doubles("data", 2, 2, (double[]){1, 3, 2, 4}),
          cell("colnames", 1, 2, (matvar_t *[]){text(0, "mean"), text(0, "var")}), 0}),
      structure("handle", 1, (matvar_t *[]){
          structure("function_handle", 1, (matvar_t *[]){text("function", "stk_expcov_iso"), 0}),
          0}),
      Mat_VarCreate("results", MAT_C_UINT32, MAT_T_UINT32, 2, SIZE(6, 1),
                    (uint32_t[]){0xDD000000, 2, 1, 1, 1, 1}, 0),
      doubles("last", 1, 1, (double[]){42}),
      0};
  mat_t *mat = Mat_CreateVer("kinds_v73.mat", "MATLAB 7.3 MAT-file", MAT_FT_MAT73);
  for (int k = 0; variables[k]; k++) Mat_VarWrite(mat, variables[k], MAT_COMPRESSION_ZLIB);
  Mat_Close(mat);

  hid_t file = H5Fopen("kinds_v73.mat", H5F_ACC_RDWR, H5P_DEFAULT);
  set_class(file, "zp", "stk_dataframe", 2);
  set_class(file, "handle", "function_handle", 1);
  set_class(file, "results", "table", 3);
  return H5close();
}
